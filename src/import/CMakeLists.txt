find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
find_path(REPRISE_STB_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

reprise_module(import PUBLIC reprise::content PRIVATE pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd PkgConfig::sndfile)
target_include_directories(reprise_import SYSTEM PRIVATE ${REPRISE_STB_DIR})
