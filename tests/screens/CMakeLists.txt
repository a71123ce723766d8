reprise_tests(screens reprise::screens reprise::lab reprise::replay reprise::audio reprise::save)
