"""What is counted of spans and verdicts, and how the counts add up across replicas."""
