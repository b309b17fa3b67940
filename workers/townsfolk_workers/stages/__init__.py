"""The cognitive stages, a module each. `townsfolk_workers.think` maps questions to them."""
