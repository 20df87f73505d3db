package web

import (
	"os"
	"path/filepath"
	"testing"
)

// npmPackage returns the folder of one of the packages in .ci/page/package.json.
func npmPackage(t *testing.T, name string) string {
	t.Helper()
	folder := os.Getenv("WORDBOT_TEST_NODE_MODULES")
	if folder == "" {
		t.Skipf("this test needs %s, in the folder that WORDBOT_TEST_NODE_MODULES names", name)
	}
	return filepath.Join(folder, name)
}
