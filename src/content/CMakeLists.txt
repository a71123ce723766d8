reprise_module(content PUBLIC reprise::core)
