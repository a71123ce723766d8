reprise_tests(flow reprise::simulate reprise::flow_screens reprise::save)
