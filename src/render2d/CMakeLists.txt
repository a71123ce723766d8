reprise_module(render2d PUBLIC reprise::draw reprise::content)
