#include <SDL.h>

#include <reprise/core/error.hpp>
#include <reprise/desktop/speaker.hpp>

namespace reprise {

struct Speaker::State {
  explicit State(const SoundOutput& played) : output(played) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    if (device != 0) SDL_CloseAudioDevice(device);
    if (started) SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }

  const SoundOutput& output;
  bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
  SDL_AudioDeviceID device = 0;
};

Speaker::Speaker(const SoundOutput& output) : state_(std::make_unique<State>(output)) {
  const auto fill = [](void* state, Uint8* samples, int bytes) {
    static_cast<State*>(state)->output.mix({reinterpret_cast<float*>(samples), bytes / sizeof(float)});
  };
  // About 11 ms at a time. SDL converts for a device that wants another format.
  const SDL_AudioSpec wanted{.freq = SoundOutput::frames_per_second,
                             .format = AUDIO_F32SYS,
                             .channels = 2,
                             .samples = 512,
                             .callback = fill,
                             .userdata = state_.get()};
  if (state_->started) state_->device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (state_->device == 0) fail("There is no sound device ({}).", SDL_GetError());
  output.open();
  SDL_PauseAudioDevice(state_->device, 0);
}

Speaker::~Speaker() = default;

}  // namespace reprise
