reprise_module(flow PUBLIC reprise::net reprise::bots reprise::input PRIVATE reprise::save)
