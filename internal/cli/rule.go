package cli

import (
	"github.com/spf13/cobra"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/rules"
	"github.com/coinline/coinline/internal/words"
)

// A ruleChoice is what --rule said.
type ruleChoice struct {
	command *cobra.Command
	name    string
}

// ruleFlags adds --rule.
func (a *app) ruleFlags(command *cobra.Command) *ruleChoice {
	c := &ruleChoice{command: command}
	command.Flags().StringVar(&c.name, "rule", coinline.Classic().String(), a.text(words.FlagAnyRule.With(rules.Patterns())))
	complete(command, "rule", rules.Names()...)
	return c
}

func (c *ruleChoice) given() bool { return c.command.Flags().Changed("rule") }

func (c *ruleChoice) load() (rules.Rule, error) { return rules.Parse(c.name) }
