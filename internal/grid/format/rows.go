package format

func isMarkedRow(string) bool { return false }
