"""What words lead to: things, tasks, attempts and votes."""
