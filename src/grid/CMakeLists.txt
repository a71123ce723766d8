reprise_module(grid PUBLIC reprise::content)
