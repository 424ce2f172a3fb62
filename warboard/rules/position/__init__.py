"""Where units stand: contact, sight, passage and reach."""
