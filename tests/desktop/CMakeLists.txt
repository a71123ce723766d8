find_package(SDL2 REQUIRED)

reprise_tests(desktop reprise::desktop reprise::input SDL2::SDL2)
target_include_directories(desktop-tests SYSTEM PRIVATE ${REPRISE_STB_DIR})
if(REPRISE_SANITIZE)
  target_sources(desktop-tests PRIVATE ../support/keep_libraries.cpp)
endif()
