reprise_module(melee PUBLIC reprise::core)
