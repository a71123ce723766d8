// Four in a row, for two to four. The seats have no bodies: the host keeps the board, and players call their moves.

#include <algorithm>

#include <reprise/app.hpp>
#include <reprise/flow_screens.hpp>
#include <reprise/input.hpp>
#include <reprise/render2d.hpp>

using namespace reprise;

constexpr int columns = 7, rows = 6;

struct Board {
  /// Each holds its discs' seats, from the bottom.
  std::array<List<int, rows>, columns> stacks;
  int winner = -1;
};
struct Drop {
  int column = 0;
};
void describe(Schema<Drop>& schema) { schema.field(&Drop::column).range(0, columns - 1); }

struct Cursor {
  int column = columns / 2;
};

/// The longest line that a disc dropped there would be part of. 0 when the column is full.
int line_through(const Board& board, int column, int seat) {
  const auto is_own = [&](IVec2 at) {
    return at.x >= 0 && at.x < columns && at.y >= 0 && at.y < board.stacks[at.x].size() &&
           board.stacks[at.x][at.y] == seat;
  };
  int longest = 0;
  for (const IVec2 step : {IVec2(1, 0), IVec2(0, 1), IVec2(1, 1), IVec2(1, -1)}) {
    int length = 1;
    for (const IVec2 way : {step, -step}) {
      for (IVec2 at = IVec2(column, board.stacks[column].size()) + way; is_own(at); at += way) ++length;
    }
    longest = std::max(longest, length);
  }
  return board.stacks[column].full() ? 0 : longest;
}

int best_column(const Board& board, int seat, Random& random) {
  std::array<int, columns> order{0, 1, 2, 3, 4, 5, 6};
  random.shuffle(order);
  return std::ranges::max(order, {}, [&](int column) { return line_through(board, column, seat); });
}

void drop(World& world, const Seat& seat, int column) {
  auto& board = world.resource<Board>();
  if (!has_turn(world, seat) || board.stacks[column].full()) return;
  if (line_through(board, column, seat.index) >= 4) board.winner = seat.index;
  board.stacks[column].push_back(seat.index);
  end_turn(world);
}

void drop_somewhere(World& world, const Seat& seat) {
  drop(world, seat, best_column(world.resource<Board>(), seat.index, world.random("bots")));
}

void aim(World& world, Cursor& cursor, const Input& input) {
  cursor.column = std::clamp(cursor.column + input.presses("right") - input.presses("left"), 0, columns - 1);
  if (input.pressed("drop")) call(world, Drop{cursor.column});
}

void take_drops(World& world, const MatchRecord& record, Reader<Call<Drop>> drops) {
  for (const auto [from, move] : drops) drop(world, record.seat_of_player(from), move.column);
}

bool is_decided(const World& world) {
  const auto& board = world.resource<Board>();
  return board.winner >= 0 || std::ranges::all_of(board.stacks, &List<int, rows>::full);
}

void draw(Canvas& canvas, const World& world, const Board& board, const MatchRecord& record, const Cursor& cursor) {
  canvas.rounded_rect({{-0.7f, -0.7f}, {columns - 0.3f, rows - 0.3f}}, 0.4f, "#2f47b8");
  for (int x = 0; x < columns; ++x) {
    for (int y = 0; y < rows; ++y) {
      canvas.circle(Vec2(x, y), 0.42f, y < board.stacks[x].size() ? record.seat(board.stacks[x][y]).color : "#10131c");
    }
  }
  if (has_turn(world, my_seat(world))) canvas.circle(Vec2(cursor.column, rows + 0.2f), 0.42f, my_seat(world).color);
}

void define(Game& game) {
  game.use(Actions{{Action::button("left", {.keys = "Left A", .pad = "LEFT"}),
                    Action::button("right", {.keys = "Right D", .pad = "RIGHT"}),
                    Action::button("drop", {.keys = "Space Down S", .pad = "A"}), Flow::proceed_action()}});
  game.use(Flow{.shape = FlowShape::turns,
                .title = "FOUR IN A ROW",
                .room = {.max_players = 4},
                .roster = {.fill = 2},
                .round = {.banner = "Line up four discs",
                          .populate = [](World& world) { world.set_resource(Board{}); },
                          .is_over = is_decided,
                          .score = [](const World& world,
                                      const Seat& seat) { return world.resource<Board>().winner == seat.index; }},
                .turn = {.seconds = 15, .bot = drop_somewhere, .timeout = drop_somewhere}},
           FlowScreens{});
  replicate_resource<Board>(game);
  add_call<Drop>(game, {.rate = 5});
  game.system("aim", Stage::fixed, while_live(aim));
  game.system("drops", Stage::fixed, on_host(take_drops));
  game.system("draw", Stage::render, draw);
  game.scene([](View& view) { view.spawn(camera_fitting({{-1, -1}, {columns, rows + 1}}, {.top = 60})); });
}

void bot(const World& world, Controls& controls, Random& random) {
  if (world.resource<FlowState>().phase <= FlowPhase::lobby) return controls.tap("proceed");
  if (!has_turn(world, my_seat(world)) || world.time().step % 12 != 0) return;
  Random same_all_turn = random.fork(std::to_string(world.resource<MatchRecord>().turns));
  const int way =
      best_column(world.resource<Board>(), my_seat(world).index, same_all_turn) - world.resource<Cursor>().column;
  controls.tap(way == 0 ? "drop" : way < 0 ? "left" : "right");
}

Program program() { return {.name = "four_in_a_row", .define = define, .bot = bot}; }

int main(int argc, char** argv) { return run(program(), argc, argv); }
