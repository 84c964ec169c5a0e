//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g,h}from"./chunk-ORVEY5M5.js";import"./chunk-KF5YH4PB.js";h();export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-6DF76Q6G.js.map
