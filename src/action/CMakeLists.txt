reprise_module(action PUBLIC reprise::core PRIVATE reprise::input)
