package technique_test

func patternReadings() map[string]reading {
	return map[string]reading{
		"0000": named("full-house"),
		"0002": named("hidden-single"),
		"0003": named("naked-single"),
		"0100": named("pointing"),
		"0101": named("claiming"),
	}
}
