// The processor's share of a frame of many sprites: from their last two poses to what the graphics device is handed.

#include <SDL.h>

#include <reprise/core.hpp>
#include <reprise/render2d.hpp>

#include "harness.hpp"

namespace reprise::bench {
namespace {

constexpr int sprite_count = 100'000;
constexpr IVec2 screen{1920, 1080};
constexpr float side = 16;
constexpr std::array<const char*, 4> picture_names{"a", "b", "c", "d"};

struct Drift {
  Vec2 step{};
};

/// All that the peers keep of a sprite.
struct Mote {
  Vec2 previous;
  Vec2 current;
  Color tint;
  u8 picture;
  u8 layer;
};

/// About one in eight is off the screen.
std::vector<Mote> scatter() {
  Random random(7);
  std::vector<Mote> motes(sprite_count);
  for (Mote& mote : motes) {
    for (const int axis : {0, 1}) {
      mote.previous[axis] = std::floor(random.between(-0.04f, 1.04f) * screen[axis]);
      mote.current[axis] = mote.previous[axis] + 4 * std::floor(random.between(-2, 3));
    }
    for (u8* channel : {&mote.tint.r, &mote.tint.g, &mote.tint.b}) *channel = static_cast<u8>(random.between(64, 255));
    mote.picture = static_cast<u8>(random.between(0, 4));
    mote.layer = static_cast<u8>(random.between(0, 3));
  }
  return motes;
}

bool on_screen(Vec2 at) { return Rect::around(at, Vec2(side)).overlaps({{0, 0}, Vec2(screen)}); }

double checksum(std::span<const Instance> instances) {
  double sum = 0;
  for (const Instance& each : instances) sum += each.transform.origin.x + each.fill.r;
  return sum;
}

struct Ours {
  explicit Ours(const std::vector<Mote>& motes) {
    game.use(Render2D{});
    game.service<Renderer2D>().set_size(screen);
    for (const char* name : picture_names) assets_of(game).provide(name, Image(side, side));
    for (const Mote& mote : motes) {
      game.world().spawn(Transform::at(2.f * mote.previous - mote.current), Drift{mote.current - mote.previous},
                         Sprite{.image = picture_names[mote.picture], .tint = mote.tint, .layer = mote.layer});
    }
    game.system("drift", Stage::fixed, [](Query<Transform, const Drift> all) {
      all.each([](Transform& transform, const Drift& drift) { transform.move(drift.step); });
    });
    game.frame(2.5 / 60);
  }

  /// A frame that falls between two steps.
  void draw() {
    game.frame(0);
    frame = &game.service<Renderer2D>().frame();
  }

  Game game{{.space = Space::pixels2d}};
  const Frame* frame = nullptr;
};

/// One buffer, with a stretch for each layer, as each sprite's layer is known beforehand.
struct Arrays {
  explicit Arrays(const std::vector<Mote>& all) : motes(all), buffer(all.size()) {
    for (const Mote& mote : motes) {
      for (int above = mote.layer + 1; above < 3; ++above) ++starts[above];
    }
  }

  void draw(float alpha) {
    ends = starts;
    for (const Mote& mote : motes) {
      const Vec2 at = lerp(mote.previous, mote.current, alpha);
      if (!on_screen(at)) continue;
      buffer[ends[mote.layer]++] = {.transform = {.origin = at},
                                    .shape = {side * (mote.picture + 0.5f), side / 2, side / 2, side / 2},
                                    .fill = mote.tint,
                                    .kind = Instance::Kind::picture};
    }
    keep(buffer);
  }

  const std::vector<Mote>& motes;
  std::vector<Instance> buffer;
  std::array<std::size_t, 3> starts{}, ends{};
};

/// SDL's OpenGL ES renderer, up to the point where it would hand its queue to the driver.
class SdlRenderer {
 public:
  explicit SdlRenderer(std::vector<Mote> motes) : motes_(std::move(motes)) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengles2");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) window_ = SDL_CreateWindow("", 0, 0, 16, 16, SDL_WINDOW_HIDDEN);
    renderer_ = window_ != nullptr ? SDL_CreateRenderer(window_, -1, 0) : nullptr;
    if (renderer_ == nullptr) fail("The peer sdl_renderer can't start: {}", SDL_GetError());
    // Its experts would pack the pictures into one texture, and keep the sprites sorted by layer.
    atlas_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, 4 * side, side);
    std::ranges::sort(motes_, {}, &Mote::layer);
  }
  SdlRenderer(const SdlRenderer&) = delete;
  SdlRenderer& operator=(const SdlRenderer&) = delete;
  ~SdlRenderer() {
    SDL_DestroyRenderer(renderer_);
    SDL_DestroyWindow(window_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
  }

  void draw(float alpha) {
    sum = 0;
    for (const Mote& mote : motes_) {
      const Vec2 at = lerp(mote.previous, mote.current, alpha);
      if (!on_screen(at)) continue;
      const SDL_Rect source{static_cast<int>(side) * mote.picture, 0, static_cast<int>(side), static_cast<int>(side)};
      const SDL_FRect place{at.x - side / 2, at.y - side / 2, side, side};
      SDL_SetTextureColorMod(atlas_, mote.tint.r, mote.tint.g, mote.tint.b);
      if (SDL_RenderCopyF(renderer_, atlas_, &source, &place) == 0) sum += at.x + mote.tint.r;
    }
  }
  void flush() { SDL_RenderFlush(renderer_); }

  double sum = 0;

 private:
  std::vector<Mote> motes_;
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  SDL_Texture* atlas_ = nullptr;
};

}  // namespace

void sprite_cases(Harness& harness) {
  if (!harness.wants("sprites_100k")) return;
  const std::vector<Mote> motes = scatter();
  Ours ours(motes);
  const float alpha = ours.game.world().time().alpha;
  Arrays arrays(motes);
  SdlRenderer sdl(motes);
  const auto our_sum = [&] {
    double sum = 0;
    for (const Batch& batch : ours.frame->batches) sum += checksum(batch.instances);
    return sum;
  };
  const auto arrays_sum = [&] {
    double sum = 0;
    for (int layer = 0; layer < 3; ++layer) {
      sum += checksum(std::span(arrays.buffer).first(arrays.ends[layer]).subspan(arrays.starts[layer]));
    }
    return sum;
  };
  harness.compare("sprites_100k", sprite_count,
                  {{"reprise", [&] { ours.draw(); }, our_sum},
                   {"arrays", [&] { arrays.draw(alpha); }, arrays_sum},
                   {"sdl_renderer", [&] { sdl.draw(alpha); }, [&] { return sdl.sum; }, [&] { sdl.flush(); }}},
                  "ns/sprite");
  const double calls = RecordingBackend().draw(*ours.frame).draw_calls;
  harness.add({"sprites_100k_calls", "draw calls", {{"reprise", calls}, {"limit", 12}}});
}

}  // namespace reprise::bench
