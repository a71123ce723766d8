reprise_tests(rollback reprise::rollback reprise::input reprise::save)
