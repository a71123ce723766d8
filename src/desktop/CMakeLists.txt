find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)
find_path(REPRISE_STB_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)
pkg_check_modules(egl REQUIRED IMPORTED_TARGET egl)

reprise_module(desktop PUBLIC reprise::content reprise::draw reprise::gl PRIVATE SDL2::SDL2 PkgConfig::egl Threads::Threads)
target_include_directories(reprise_desktop SYSTEM PRIVATE ${REPRISE_STB_DIR})
