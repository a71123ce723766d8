find_package(Threads REQUIRED)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
reprise_tests(audio reprise::audio reprise::draw reprise::import PkgConfig::sndfile Threads::Threads)
