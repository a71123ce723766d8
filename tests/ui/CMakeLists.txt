reprise_tests(ui reprise::ui reprise::desktop)
