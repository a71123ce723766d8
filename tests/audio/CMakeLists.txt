reprise_tests(audio reprise::audio reprise::draw reprise::import PkgConfig::sndfile Threads::Threads)
