"""What the rule files hold, as the editor reads, changes and tries it: rules, scripts and conversations."""
