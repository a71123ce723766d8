reprise_module(rollback PUBLIC reprise::room PRIVATE reprise::input)
