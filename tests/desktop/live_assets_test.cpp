#include <thread>

#include <reprise/desktop/live_assets.hpp>

#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace reprise::test {
namespace {

struct OnDisk : testing::Test {
  OnDisk() {
    folder.write("forêt notes/a.txt", "one");
    assets.set_reader(folder_reader(folder.path));
    assets.add("a", {.type = "text", .path = "forêt notes/a.txt"});
  }

  std::string after_looks(LiveAssets& live, int looks) const {
    for (int look = 0; look < looks; ++look) live.update(LiveAssets::look_seconds);
    return assets.get<std::string>("a");
  }

  ScratchFolder folder;
  Assets assets;
};

TEST_F(OnDisk, ASaveInSeveralWritesIsReadOnceItHasEnded) {
  assets.load("a");
  LiveAssets live(assets, {folder.path, false});
  for (const char* part : {"", "t", "tw", "two!"}) {
    folder.write("forêt notes/a.txt", part);
    EXPECT_EQ(after_looks(live, 1), "one");
  }
  EXPECT_EQ(after_looks(live, 1), "two!");
}

TEST_F(OnDisk, ASaveByRenameIsFoundThoughItsSizeAndDateAreTheSame) {
  assets.on_warning([](const std::string& warning) { ADD_FAILURE() << warning; });
  assets.load("a");
  LiveAssets live(assets, {folder.path, false});
  after_looks(live, 3);
  const std::filesystem::path file = folder.path / "forêt notes/a.txt", draft = folder.path / "draft";
  folder.write("draft", "two");
  std::filesystem::last_write_time(draft, std::filesystem::last_write_time(file));
  std::filesystem::rename(file, folder.path / "backup");
  after_looks(live, 1);
  std::filesystem::rename(draft, file);
  EXPECT_EQ(after_looks(live, 2), "two");
}

TEST_F(OnDisk, LoadsOnAnotherThread) {
  assets.add_loader("thread", [](Loading&) { return std::this_thread::get_id(); });
  assets.add("where", {.type = "thread"});
  LiveAssets live(assets, {folder.path});
  while (assets.request("where")) live.update(0);
  EXPECT_NE(assets.get<std::thread::id>("where"), std::this_thread::get_id());
}

TEST_F(OnDisk, AFileOverAGibibyteIsRefusedUnread) {
  std::filesystem::resize_file(folder.path / "forêt notes/a.txt", (1 << 30) + 1);
  EXPECT_THAT([&] { assets.load("a"); }, refuses_with("a.txt", "1024 MiB", "make the file smaller"));
}

using DISABLED_LimitsOnDisk = OnDisk;

TEST_F(DISABLED_LimitsOnDisk, AFileOfAGibibyteIsReadWhole) {
  std::filesystem::resize_file(folder.path / "forêt notes/a.txt", 1 << 30);
  EXPECT_EQ(folder_reader(folder.path)("forêt notes/a.txt").size(), 1u << 30);
}

}  // namespace
}  // namespace reprise::test
