reprise_module(draw3d PUBLIC reprise::draw reprise::content)
