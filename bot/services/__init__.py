"""The whole game, for any front end. It is entered through `service.Service.turn`."""
