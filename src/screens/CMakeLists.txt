reprise_module(screens PUBLIC reprise::ui reprise::action PRIVATE reprise::audio reprise::save)
