#include <sys/mman.h>

#include <atomic>
#include <thread>

#include <reprise/desktop/disk_storage.hpp>

#include "kept.hpp"
#include "support/process.hpp"
#include "support/scratch_folder.hpp"

namespace reprise::test {
namespace {

using Opener = std::function<std::shared_ptr<Storage>()>;

/// Both resources say which save they are from, so a mixture shows.
Purse purse_for(int floor) { return {std::vector(1500 + floor % 7 * 50, floor)}; }

void save_and_wait(Game& game, int floor) {
  game.world().set_resource(purse_for(floor));
  save_floor(game, "a", floor);
  save_place_of(game).close();
}

/// Nothing, unless the slot loads whole with no trouble.
std::optional<int> whole_floor(const Opener& open) {
  Game game = kept_game(open());
  load_slot(game, "a");
  const bool whole = game.world().resource<Purse>().coins == purse_for(floor_of(game)).coins;
  return whole && notices_of(game).all().empty() ? std::optional(floor_of(game)) : std::nullopt;
}

/// A process that saves one floor after another until it is killed.
class Saver {
 public:
  Saver(const Opener& open, int first_floor) : child_(fork()) {
    if (child_ < 0) fail("This machine is out of processes.");
    if (child_ == 0) save_for_ever(open, first_floor);
    while (*begun_ == 0 && waitpid(child_, nullptr, WNOHANG) == 0) std::this_thread::yield();
  }
  Saver(const Saver&) = delete;
  Saver& operator=(const Saver&) = delete;
  ~Saver() {
    if (child_ > 0) kill_it();
    munmap(begun_, sizeof *begun_);
  }

  /// Returns the floor that it was saving.
  int kill_it() {
    int status = 0;
    kill(child_, SIGKILL);
    waitpid(std::exchange(child_, 0), &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    return begun();
  }
  [[nodiscard]] int begun() const { return *begun_; }

 private:
  [[noreturn]] void save_for_ever(const Opener& open, int floor) {
    alarm(120);
    try {
      Game game = kept_game(open());
      for (game.start(); notices_of(game).all().empty(); ++floor) save_and_wait(game, *begun_ = floor);
    } catch (const std::exception& error) {
      std::puts(error.what());
    }
    _exit(1);
  }

  std::atomic<int>* begun_ =
      new (mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)) std::atomic<int>(0);
  pid_t child_;
};

struct Kills {
  int survived = 0;
  int left_the_old = 0;
};

/// Stops at the first kill after which neither the old save nor the new one is whole.
Kills kill_while_saving(const Opener& open, int count) {
  // The moments are spread over two saves, however quick this disk is.
  auto save_time = std::chrono::steady_clock::duration::max();
  {
    Game game = kept_game(open());
    save_and_wait(game, 1);
    for (const int floor : {2, 3, 4}) {
      const auto start = std::chrono::steady_clock::now();
      save_and_wait(game, floor);
      save_time = std::min(save_time, std::chrono::steady_clock::now() - start);
    }
  }
  Random random(200);
  Kills kills;
  for (int floor = 4; kills.survived < count; ++kills.survived) {
    Saver saver(open, floor + 1);
    std::this_thread::sleep_for(save_time * (2 * random.next()));
    const int saving = saver.kill_it();
    floor = whole_floor(open).value_or(-1);
    if (floor != saving && floor != saving - 1) break;
    kills.left_the_old += saving - floor;
  }
  return kills;
}

TEST(Kill, At200RandomMomentsTheOldOrTheNewSaveLoadsWhole) {
  const ScratchFolder folder;
  const Kills kills = kill_while_saving([&] { return disk_storage(folder.path / "mes données"); }, 200);
  EXPECT_EQ(kills.survived, 200);
  EXPECT_GT(kills.left_the_old, 0);
}

/// It writes over a file in place.
struct CarelessStorage : MemoryStorage {
  explicit CarelessStorage(const ScratchFolder& place) : folder(place) {}
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override {
    return folder.has(name) ? std::optional(folder.read(name)) : std::nullopt;
  }
  void write(const std::string& name, std::string_view text) override {
    std::ofstream file(folder.path / name);
    for (std::size_t at = 0; at < text.size(); at += 64) file << text.substr(at, 64) << std::flush;
  }

  const ScratchFolder& folder;
};

TEST(Kill, TheSameTestCatchesAWriteThatIsNotAtomic) {
  const ScratchFolder folder;
  EXPECT_LT(kill_while_saving([&] { return std::make_shared<CarelessStorage>(folder); }, 2000).survived, 2000);
}

TEST(Disk, TwoCopiesSavingAtOnceLeaveOnlyWholeFiles) {
  const ScratchFolder folder;
  const Opener open = [&] { return disk_storage(folder.path); };
  {
    Game game = kept_game(open());
    save_and_wait(game, 1);
  }
  const Saver one(open, 2), other(open, 1'000'000);
  for (int look = 0; look < 100 || (look < 5000 && one.begun() < 20 && other.begun() < 1'000'020); ++look) {
    ASSERT_TRUE(whole_floor(open)) << look;
  }
}

TEST(Disk, AFolderThatCannotBeMadeIsToldAndUsedOnceItCanBe) {
  const ScratchFolder folder;
  folder.write("data", "in the way");
  Game game = kept_game(disk_storage(folder.path / "data/saves"));
  save_and_wait(game, 1);
  save_and_wait(game, 2);
  EXPECT_EQ(notices_of(game).all().size(), 1U);
  EXPECT_THAT(all_notices(game), mentions("couldn't save", "data/saves", "Not a directory"));
  std::filesystem::remove(folder.path / "data");
  save_place_of(game).close();
  EXPECT_EQ(whole_floor([&] { return disk_storage(folder.path / "data/saves"); }), 2);
}

// ---- Through the app

struct Launcher {
  [[nodiscard]] Finished run(std::vector<std::string> flags, std::optional<rlim_t> size_limit = {}) const {
    flags.insert(flags.begin(), {SAVING_GAME, "--headless"});
    return run_program(flags, {folder.path, {"XDG_DATA_HOME=" + folder.path.string()}, size_limit});
  }

  ScratchFolder folder;
};

TEST(App, KeepsSavesOnlyInAFolderThatIsAskedForAndReplaysAnywhere) {
  const Launcher launcher;
  const std::vector<std::string> asked{"--data-dir", "reprise/saving", "--record", "a.replay"};
  const std::string fresh = launcher.run(asked).output, second = launcher.run(asked).output;
  const std::string file = launcher.folder.read("reprise/saving/saves/Launches.json");
  EXPECT_THAT(file, mentions("\"count\": 2"));
  EXPECT_NE(second, fresh);
  EXPECT_EQ(launcher.run({}).output, fresh);
  EXPECT_EQ(launcher.run({"--replay", "a.replay"}).output, second);
  EXPECT_EQ(launcher.run({"--replay", "a.replay", "--data-dir", "reprise/saving"}).output, second);
  EXPECT_EQ(launcher.folder.read("reprise/saving/saves/Launches.json"), file);
}

TEST(App, TellsOfAFullDiskOnceAndKeepsTheOldSave) {
  const Launcher launcher;
  ASSERT_EQ(launcher.run({"--data-dir", "."}).exit_code, 0);
  const std::string file = launcher.folder.read("saves/Launches.json");
  const Finished full = launcher.run({"--data-dir", "."}, 50);
  EXPECT_EQ(full.exit_code, 0) << full.errors;
  EXPECT_THAT(full.errors, mentions("saving: The game couldn't save", "File too large"));
  EXPECT_EQ(full.errors.find("couldn't save"), full.errors.rfind("couldn't save"));
  EXPECT_EQ(launcher.folder.read("saves/Launches.json"), file);
  EXPECT_EQ(disk_storage(launcher.folder.path / "saves")->names().size(), 1U);
}

}  // namespace
}  // namespace reprise::test
