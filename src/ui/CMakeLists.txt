reprise_module(ui PUBLIC reprise::render2d reprise::input)
