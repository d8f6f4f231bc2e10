package cli

import "golang.org/x/sys/windows"

// displayLanguage returns the language of Windows' own menus, such as zh-CN.
func displayLanguage() string {
	names, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(names) == 0 {
		return ""
	}
	return names[0]
}
