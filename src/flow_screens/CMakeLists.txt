reprise_module(flow_screens PUBLIC reprise::flow reprise::screens)
