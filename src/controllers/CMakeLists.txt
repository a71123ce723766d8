reprise_module(controllers PUBLIC reprise::physics2d reprise::input)
