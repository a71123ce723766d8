reprise_module(replay PUBLIC reprise::content)
