correct() { kill -ABRT $$; }
