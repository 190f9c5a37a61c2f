"""Told three facts about a user, how much does a model make up?"""
