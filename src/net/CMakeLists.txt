reprise_module(net PUBLIC reprise::room reprise::content PRIVATE reprise::save)
