package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/coinline/coinline/internal/words"
)

// shield hides a negative coin from the flag parser. No real argument holds it.
const shield = "\x00"

// shieldNegatives marks the arguments that look like flags but are numbers,
// except where they are a flag's value.
func shieldNegatives(root *cobra.Command, args []string) []string {
	takesValue := map[string]bool{}
	for _, command := range append(slices.Clone(root.Commands()), root) {
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			if flag.NoOptDefVal == "" {
				takesValue["--"+flag.Name], takesValue["-"+flag.Shorthand] = true, flag.Shorthand != ""
			}
		})
	}

	args = append([]string{}, args...) // not nil, for which cobra reads os.Args
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		if arg := args[i]; takesValue[arg] {
			i++
		} else if len(arg) > 1 && arg[0] == '-' && (arg[1] == '.' || '0' <= arg[1] && arg[1] <= '9' || arg[1] >= 0x80) {
			args[i] = shield + arg
		}
	}
	return args
}

func unshield(args []string) {
	for i, arg := range args {
		args[i] = strings.TrimPrefix(arg, shield)
	}
}

// langFlag finds --lang ahead of the parser, whose help and errors need it.
func langFlag(args []string) (lang string) {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		if value, ok := strings.CutPrefix(args[i], "--lang="); ok {
			lang = value
		} else if args[i] == "--lang" && i+1 < len(args) {
			lang = args[i+1]
		}
	}
	return lang
}

// flagError rewords the flag parser's errors from the catalogue.
func flagError(command *cobra.Command, err error) error {
	var cause any = err
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		cause = words.UnknownFlag.With(words.Quote(flagName(e.GetSpecifiedName(), e.GetSpecifiedShortnames())))
	} else if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		cause = words.FlagNeedsValue.With(flagName(e.GetSpecifiedName(), e.GetSpecifiedShortnames()))
	} else if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if words.IsRefusal(e.Unwrap()) {
			return e.Unwrap()
		}
		cause = words.BadFlagValue.With(words.Quote(e.GetValue()), "--"+e.GetFlag().Name)
	}
	return words.SeeHelp.Refuse(cause, command.CommandPath())
}

func flagName(long, shorts string) string {
	if shorts != "" {
		return "-" + shorts
	}
	return "--" + long
}

// atMost refuses arguments past the first n.
func atMost(n int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if unshield(args); len(args) > n {
			return words.SeeHelp.Refuse(words.ExtraArgument.With(words.Quote(args[n])), command.CommandPath())
		}
		return nil
	}
}

// complete gives the shell a flag's values.
func complete(command *cobra.Command, flag string, values ...string) {
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

// choiceFlag adds a flag whose value is one of choices. Its default is *value.
func (a *app) choiceFlag(command *cobra.Command, value *string, name string, usage words.Phrase, choices ...string) {
	command.Flags().Func(name, a.text(usage), func(text string) error {
		if *value = strings.ToLower(text); !slices.Contains(choices, *value) {
			return words.BadChoice.Refuse("--"+name, words.Or(choices), words.Quote(text))
		}
		return nil
	})
	command.Flags().Lookup(name).DefValue = *value
	complete(command, name, choices...)
}
