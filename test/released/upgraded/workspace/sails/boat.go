package boat

import "example.com/sails"

func calm() {
	sails.Hoist(sails.Options{Area: 12})
	sails.Reef()
}

func rough() {
	sails.Storm()
	sails.Reef()
}

func legacy() {
	sails.Hoist(sails.Options{}) // breakwater: ignore sails-2/hoist -- removed with the next boat
}
