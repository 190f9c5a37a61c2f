"""Which of two responses will a new user choose?"""
