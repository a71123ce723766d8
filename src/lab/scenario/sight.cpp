#include <reprise/lab/sight.hpp>
#include <reprise/ui/views.hpp>

namespace reprise {

const Views& views_of(const Drive& drive) {
  if (!drive.game().provides<Views>()) fail("This game has no menus. Call game.use(UI{{}}).");
  return drive.game().service<Views>();
}

std::string text_shown(const Drive& drive, std::string_view node) {
  return views_of(drive).find(node).value_or(Widget{}).text;
}

Script photograph(Drive& drive, std::string_view picture, std::string_view node, double settling_seconds) {
  co_await drive.seconds(settling_seconds);
  const std::optional<Widget> found = views_of(drive).find(node);
  const Rect screen{{0, 0}, drive.game().service<Devices>().screen().size};
  drive.expect_that(fmt::format("'{}' is on the screen", node),
                    found && screen.contains(found->rect.min) && screen.contains(found->rect.max), "out_of_sight");
  drive.picture(std::string(picture));
  co_await drive.seconds(0.1);
}

}  // namespace reprise
