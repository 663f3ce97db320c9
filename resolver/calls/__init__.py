"""From a typed call to a situation with a question: readings are generated, tried on the engine, and ranked."""
