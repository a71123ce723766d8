reprise_module(bots PUBLIC reprise::core)
