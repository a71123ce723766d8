reprise_tests(feel3d reprise::feel3d reprise::app reprise::audio reprise::screens reprise::ui)
