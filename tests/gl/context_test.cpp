#include <gmock/gmock.h>

#include <thread>

#include <reprise/core/error.hpp>
#include <reprise/gl/backend.hpp>

namespace reprise::test {
namespace {

TEST(Context, AskingForTheDeviceWithoutOneSaysSo) {
  // A context is current on one thread only, so no other test's can be on this one.
  std::thread([] {
    EXPECT_THAT([] { current_gl_device(); }, testing::ThrowsMessage<Error>(testing::HasSubstr("No OpenGL context")));
  }).join();
}

}  // namespace
}  // namespace reprise::test
