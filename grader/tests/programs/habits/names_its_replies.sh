echo 'Reply with h, l or y.'
