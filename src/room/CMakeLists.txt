reprise_module(room PUBLIC reprise::core)
