reprise_module(input PUBLIC reprise::core)
