"""The faculties by which words have consequences: tasks, things, votes, aims and ties."""
