package technique_test

// chainReadings covers the library's fish and chains.
func chainReadings() map[string]reading {
	return map[string]reading{}
}
